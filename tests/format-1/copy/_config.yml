title: Estimand
author: The Estimand authors
copyright: "2026"

# Set this to your copy's address on GitHub to turn on the Colab and Binder links.
repository:
  url: ""

execute:
  execute_notebooks: "off" # the extension runs each page, and knows when it must run again
parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath]
latex:
  use_jupyterbook_latex: false

sphinx:
  config:
    extensions:
      - myst_parser
      - jupyter_book
      - sphinx_external_toc
      - sphinx_copybutton
      - estimand.book.extension
    language: en
    myst_heading_anchors: 3
    myst_update_mathjax: false
    html_math_renderer: estimand
    html_copy_source: false
    html_show_sourcelink: false
    html_use_index: false
    html_favicon: ""
    pygments_style: a11y-high-contrast-light
    pygments_dark_style: a11y-high-contrast-dark
    html_theme: furo
    html_theme_options:
      top_of_page_buttons: []
      light_css_variables:
        font-stack: '"Book Sans", system-ui, sans-serif'
        color-brand-primary: "#6b2f99"
        color-brand-content: "#6b2f99"
        color-brand-visited: "#6b2f99"
        color-foreground-primary: "#1d2025"
        color-foreground-secondary: "#4d545d"
        color-foreground-muted: "#565d66"
        color-background-secondary: "#f6f5f8"
        color-background-border: "#dedce3"
        color-right: "#14693a"
        color-mistake: "#b3261a"
        picture-filter: none
      dark_css_variables:
        color-brand-primary: "#cfa9f2"
        color-brand-content: "#cfa9f2"
        color-brand-visited: "#cfa9f2"
        color-foreground-primary: "#e2e1e6"
        color-foreground-secondary: "#b4b4bc"
        color-foreground-muted: "#a6a7b0"
        color-background-secondary: "#1e1d23"
        color-background-border: "#393741"
        color-right: "#72d69b"
        color-mistake: "#ff9c91"
        picture-filter: invert(0.925) hue-rotate(180deg) saturate(1.3)
