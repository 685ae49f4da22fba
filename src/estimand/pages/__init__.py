"""A page, from its source to each form that readers get: read, run, linked, and written."""
