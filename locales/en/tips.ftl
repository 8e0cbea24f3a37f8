# A first game's tips. crates/client/src/mode/tips.rs says when each applies.

tip-shortfall = You cannot pay your income, so a tile must go for half its price. Give up the one that you are least likely to flip.
tip-start = This game is the Canal Era only, and at its end money and income score too, so your VP figure does not start at 0. The first round gives you one action, and a mine or a canal is a cheap start. Tap any card to see where it builds, since nothing is final until you end your turn.
tip-last-round = This is the last round, and no income follows it. Flip what you can, or lay links beside flipped tiles. In this short game each £4 left is worth 1 VP as well, up to 15.
tip-order = From now on you have two actions a turn. Whoever spends less in a round goes first in the next, so a cheap turn can win you two turns running.
tip-can-sell = You have a tile that can be sold now. Choose <b>Sell</b> to flip it, before your rival drinks the { ICON("barrel") } beer that you were counting on.
tip-poor = You are short of money. A <b>Loan</b> brings £30 for three levels of income, and good players take several. It hurts least while your income is low.
tip-cannot-sell = One of your tiles is waiting to be sold. It needs links, anyone’s, to a merchant who shows its ware, and { ICON("barrel") } beer for each { ICON("barrel-needed") } on it. Tap the tile to see what is missing.
tip-flipped = One of your tiles has flipped, which raised your { ICON("income") } income. Its { ICON("link") } link icons now score for every link that touches its town, so try to make those links yours.
tip-no-build = None of your cards can build just now. Tap <b>Build</b> to see why. A link widens your network, a loan brings money, and <b>Scout</b> swaps three cards for two wild ones.
tip-iron-wanted = The iron market has several gaps. A new iron works sells straight into them, which pays you back and may flip it at once.
tip-in-debt = Your income is below zero, so you pay it after each round. Keep that much in hand, or you will have to give up a tile.
tip-deck-empty = The deck has run out, so the cards in your hand are all that you will get. Unflipped tiles score nothing: plan how to flip yours in the actions that are left.
