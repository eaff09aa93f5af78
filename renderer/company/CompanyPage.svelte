<h2>Who is here</h2>
