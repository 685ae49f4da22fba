"""One writer of the page model for each form that the book takes."""
