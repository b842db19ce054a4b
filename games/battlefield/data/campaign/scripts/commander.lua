-- Liang Huafeng waits under his archers, springs an ambush from the walled-up gate, and then leads the charge.

local phase
local next_cast = 2

local function charging(now)
    if now.seconds >= next_cast then
        cast("banner-charge")
        next_cast = now.seconds + 9
    end
end

-- While his veterans stand he holds back, and the archers hold their fire.
local function ambushing(now)
    if now.raiders == 0 or now.health <= 0.3 then
        say("commander-charge")
        hasten(1.3)
        phase = charging
    end
end

local function waiting(now)
    if now.health <= 0.55 then
        say("commander-ambush")
        summon("chongming-veteran", 3)
        hasten(0.5)
        phase = ambushing
    elseif now.seconds >= next_cast then
        cast("arrow-storm")
        next_cast = now.seconds + 14
    end
end

function think(now)
    if not phase then
        say("commander-arrows")
        phase = waiting
    end
    phase(now)
end
