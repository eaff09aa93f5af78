<h2>Cases</h2>
