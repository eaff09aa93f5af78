<h2>Followers</h2>
