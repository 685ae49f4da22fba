bibtex_bibfiles: [references.bib]
launch_buttons:
  jupyterhub_url: https://hub.example.edu/
  thebe: true
html:
  announcement: The <b>midterm</b> is in week 6.
  extra_footer: <p>Made for a made-up class.</p>
  use_issues_button: true
  use_edit_page_button: true
