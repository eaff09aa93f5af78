<h2>Things</h2>
