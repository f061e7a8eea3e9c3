-- Quarto turns a link to page.qmd into page.html, but not when a query follows it.

function Link(link)
  link.target = link.target:gsub("explorer%.qmd%?", "explorer.html?")
  return link
end
