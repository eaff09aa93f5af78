<h2>Session</h2>
