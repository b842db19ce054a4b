-- The first general through the gate brings out the garrison behind it.

local raised = false

function enter(general)
    if not raised then
        raised = true
        alert(general.east, general.south, 28)
    end
end
