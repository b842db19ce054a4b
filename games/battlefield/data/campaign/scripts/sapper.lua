-- Sallies from the wall, against the sapper and his powder.

local waves = {
    { progress = 0.1, foe = "green-standard", count = 3, line = "sapper-seen" },
    { progress = 0.4, foe = "bannerman", count = 3, line = "sapper-sally" },
    { progress = 0.7, foe = "bannerman", count = 3, line = "sapper-near" },
}

function think(now)
    send_waves(waves, now)
    cry_when_hurt("sapper-hurt", now)
end
