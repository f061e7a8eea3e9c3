-- A folded aside: a div of class .aside-box whose first block is a heading.

local function raw(format, text) return pandoc.RawInline(format, text) end

function Div(div)
  if not div.classes:includes("aside-box") then return nil end
  local heading = div.content:remove(1)
  if not heading or heading.t ~= "Header" then
    io.stderr:write("ERROR: " .. quarto.doc.input_file .. ": an .aside-box must start with a heading.\n")
    os.exit(1)
  end
  local format, open, middle, close
  if quarto.doc.is_format("typst") then
    format, open, middle, close = "typst", "#aside[", "][", ("] <%s>"):format(heading.identifier)
  else
    open = ('<details class="aside" id="%s"><summary>'):format(heading.identifier)
    format, middle, close = "html", "</summary>", "</details>"
  end
  local title = pandoc.Inlines({ raw(format, open) }) .. heading.content .. pandoc.Inlines({ raw(format, middle) })
  return pandoc.Blocks({ pandoc.Plain(title) }) .. div.content .. pandoc.Blocks({ pandoc.RawBlock(format, close) })
end
