-- The captain of the pass. Once hurt he calls his men to him, and near the end he steadies them and charges.

local phase = 1

function think(me)
    if phase == 1 and me.health < 1 then
        phase = 2
        alert(me.east, me.south, 20)
    elseif phase == 2 and me.health < 0.5 then
        phase = 3
        rally(me.east, me.south, 20)
        hasten(1.3)
    end
end
