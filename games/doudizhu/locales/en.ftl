title = Dou dizhu
blurb = Two peasants race the landlord to empty a hand.

holding = { $cards } cards
landlord = Landlord · { $cards } left
peasant = Peasant · { $cards } left
the-landlord = Landlord
points = Bid { $bid } · Multiplier ×{ $times }
redealt = Nobody bid, so the cards were dealt again.

bid = Bid { $points }
no-bid = No bid
pass = Pass
hint = Hint
play = Play
your-bid = Bid to be the landlord?
your-lead = Your lead: choose cards
your-turn = Your turn
cannot-beat = You cannot beat that
not-a-play = Those cards do not go together
too-weak = Those do not beat it

prop-counter = Card counter
prop-counter-blurb = For the rest of a game, shows you how many of each rank are still out.
prop-counter-refused = You already have one in this game.
prop-doubler = Doubling card
prop-doubler-blurb = Doubles the score for everyone. Use it after the bidding, before your first turn ends.
prop-doubler-refused = You can double once, after the bidding and before you first play or pass.
outstanding = Cards still out
doubled = Doubled ×2

chain = Chain
chain-of-pairs = Chain of pairs
aeroplane = Aeroplane
bomb = Bomb!
rocket = Rocket!

landlord-won = The landlord went out first.
landlord-spring = A shut-out for the landlord, which doubles the score.
peasants-won = A peasant went out first.
peasants-spring = A shut-out for the peasants, which doubles the score.
nobody-bid = Nobody would bid.

rules =
    One landlord plays against two peasants. The side of whoever first plays their last card wins. Suits do not matter. From low to high, the ranks are 3 to 10, J, Q, K, A, 2, the black joker and the red joker.
    # Bidding
    Each player gets 17 cards, and speaks once: a higher bid of 1, 2 or 3 points, or no bid. The highest bidder is the landlord, shows and takes the last three cards, and leads. If nobody bids, the cards are dealt again.
    # Play
    The leader makes any play. In turn, each player passes, or makes a higher play of the same type and length. After two passes, whoever played last leads.
    Click or drag over cards to choose them, and right-click to put them back. Hint offers each possible play in turn.
    # Plays
    A single, a pair or a trio. A trio may carry one single or one pair.
    A chain of 5 or more singles, or 3 or more pairs, running between 3 and the ace.
    An aeroplane: a chain of 2 or more trios, which may each carry a single, or each a pair.
    Four of a kind, carrying two singles or two pairs. This is not a bomb.
    A bomb, four of a kind alone, beats anything but a higher bomb. The rocket, both jokers, beats everything.
    Carried cards do not count towards a play's rank. They cannot be of a rank in its main part, both jokers, or four of a kind, and carried pairs must differ.
    # Scoring
    Each peasant wins or loses the bid, and the landlord twice that. Each bomb, the rocket and each doubling card double it. So does a shut-out, in which the peasants never play, or the landlord only leads. At a table with a stake, 24 points cost the whole stake, and nobody loses more.
    If your time runs out, you pass, or lead your lowest card. If you resign or leave, you alone lose.
