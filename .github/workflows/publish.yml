name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      # A copy made by `estimand init` has no tests. Building it checks its pages and exercises.
      - run: if [ -f .ci/run ]; then bash .ci/run; else make book; fi

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: publish
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: make book
      # A branch, and not a Pages artifact, because Colab opens notebooks only from a branch.
      - name: Push the site to gh-pages
        run: |
          touch _build/html/.nojekyll
          git config user.name "github-actions[bot]"
          git config user.email "github-actions[bot]@users.noreply.github.com"
          git read-tree --empty
          git --work-tree _build/html add --all --force
          # JupyterHub merges each new site into a student's copy, which needs a shared history.
          before=()
          if git fetch --depth 1 origin gh-pages; then before=(-p FETCH_HEAD); fi
          site=$(git commit-tree "$(git write-tree)" "${before[@]}" -m "Publish $GITHUB_SHA")
          git push origin "$site:refs/heads/gh-pages"
