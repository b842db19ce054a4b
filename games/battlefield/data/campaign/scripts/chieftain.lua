-- Chieftain Meng rolls rocks, then drums up his guard, and at last fights alone and in haste.

local phases = {
    { health = 1, line = "chieftain-rocks", skills = { "rockfall" }, pause = 9 },
    { health = 0.65, line = "chieftain-drum", skills = { "bronze-drum" }, pause = 14, foe = "drum-guard", count = 2 },
    { health = 0.3, line = "chieftain-alone", skills = { "rockfall", "bronze-drum" }, pause = 7, speed = 1.3 },
}

function think(now)
    fight_in_phases(phases, now)
end
