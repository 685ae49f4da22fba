format: jb-book
root: index
parts:
  - caption: Classical estimation
    numbered: 1
    chapters:
      - file: chapters/estimators
      - file: chapters/bayes-formula
      - file: chapters/bias-and-variance
      - file: chapters/maximum-likelihood
      - file: chapters/moments
      - file: chapters/shrinkage
      - file: chapters/tails
  - caption: Practice
    chapters:
      - file: exercises/estimators/index
      - file: solutions/estimators/index
      - file: reference/probability
