<h2>Odds</h2>
