-- Plies `crossing` metres along Z and back, and waits at each bank.
local WAIT, SAIL = 2, 4

function tick(_, time)
  local leg, into = time // (WAIT + SAIL), time % (WAIT + SAIL)
  local eased = (1 - math.cos(math.max(into - WAIT, 0) / SAIL * math.pi)) / 2
  local share = leg % 2 == 0 and eased or 1 - eased

  move(self, 0, 0, share * self.extras.crossing)
end
