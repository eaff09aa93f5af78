<section aria-label="Parties"></section>
