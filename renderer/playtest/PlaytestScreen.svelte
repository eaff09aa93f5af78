<h2>Playtest</h2>
