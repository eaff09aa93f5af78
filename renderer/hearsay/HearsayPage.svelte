<h2>Rumours and handouts</h2>
