project:
  type: website
  # This order is the course's: the menu, the home page and the PDF follow it.
  render:
    - index.qmd
    - lessons/overfitting.qmd
    - lessons/regularized-cost.qmd
    - lessons/gradient-descent.qmd
    - lessons/feature-scaling.qmd
    - lessons/choosing-lambda.qmd
    - lessons/learning-curves.qmd
    - lessons/probability-view.qmd
    - lessons/lasso.qmd
    - lessons/networks.qmd
    - lessons/dropout.qmd
    - lessons/double-descent.qmd
    - lessons/trees.qmd
    - lessons/large-networks.qmd
    - lessons/smoothing.qmd
    - lessons/reference.qmd
    - lessons/glossary.qmd
    - labs/explorer.qmd
    - labs/network.qmd
    - labs/practice.qmd
    - labs/derivations.qmd
    - labs/spreadsheet.qmd
    - labs/cost-and-gradient.ipynb
    - labs/building-blocks.ipynb
    - labs/choosing-lambda.ipynb
    - labs/your-data.ipynb
    - labs/digits.ipynb
    - labs/same-idea.ipynb
    - labs/setup.qmd
    - review.qmd
    - teach.qmd
    - 404.qmd
  resources: [/static/, /downloads/, /assets/favicon.svg]
  pre-render: assets/hooks/pre_render.py
  post-render: assets/hooks/post_render.py

# A part runs from its `first` lesson in the list above to the start of the next part.
course:
  parts:
    - first: lessons/overfitting.qmd
      title: The penalty
      description: What overfitting is, how one extra term in the cost cures it, and how to set the dose.
    - first: lessons/networks.qmd
      title: From ridge to networks
      description: The same λ in a neural network, in noise and dropout, and in models far larger than their data.
    - first: lessons/trees.qmd
      title: The same idea elsewhere
      description: The λ that you know, in boosted trees, in large networks and in a blurred photograph.

# The post-render step writes the index. These turn off Quarto's search box and its own index.
website:
  search: false
search: false

lang: en
filters: [assets/filters/try.lua, assets/filters/questions.lua, assets/filters/asides.lua, assets/filters/explorer-links.lua]

# No freeze, cache or lingering kernel: each would show an old number after the package changed.
execute:
  daemon: false

format:
  html:
    theme: none
    minimal: true
    template: assets/template.html
    section-divs: true
    toc: true
    toc-depth: 2
    html-math-method: katex # leaves the TeX bare for the post-render step
    keep-md: true # the PDF is set from it
