-- Coyett fires volleys, then calls out his guard and throws grenades, and at last trusts to his rapier.

local phases = {
    { health = 1, line = "governor-volleys", skills = { "volley" }, pause = 9, speed = 0.8 },
    { health = 0.7, line = "governor-grenades", skills = { "grenade", "volley" }, pause = 6, foe = "zeelandia-guard", count = 2 },
    { health = 0.3, line = "governor-rapier", skills = { "grenade" }, pause = 12, speed = 1.4 },
}

function think(now)
    if now.health > 0.08 then
        fight_in_phases(phases, now)
    else
        say_once("governor-yields")
    end
end
