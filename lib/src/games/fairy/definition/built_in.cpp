#include "games/fairy/definition/built_in.hpp"

namespace movetext::games::fairy {

const std::string_view chess_ini = R"(
[chess]
king = k
queen = q
rook = r
bishop = b
knight = n
pawn = p
)";

const std::string_view fairy_games_ini = R"(
[capablanca:chess]
maxFile = j
archbishop = a
chancellor = c
castlingKingsideFile = i
promotionPieceTypes = nbrqac
startFen = rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1

[gothic:capablanca]
startFen = rnbqckabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQCKABNR w KQkq - 0 1

[grand:chess]
maxFile = j
maxRank = 10
archbishop = a
chancellor = c
castling = false
doubleStepRegionWhite = *3
doubleStepRegionBlack = *8
promotionRegionWhite = *8 *9 *10
promotionRegionBlack = *1 *2 *3
promotionPieceTypes = nbrqac
promotionLimit = q:1 a:1 c:1 r:2 b:2 n:2
mandatoryPawnPromotion = false
immobilityIllegal = true
startFen = r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w - - 0 1

[shatranj:chess]
bishop = -
queen = -
alfil = b
fers = q
promotionPieceTypes = q
doubleStep = false
castling = false
stalemateValue = loss
nMoveRule = 70
extinctionValue = loss
extinctionPieceTypes = *
extinctionPieceCount = 1
extinctionOpponentPieceCount = 2
extinctionClaim = true
startFen = rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1

[courier:shatranj]
maxFile = l
alfil = e
fers = f
bishop = b
commoner = m
wazir = w
promotionPieceTypes = f
nMoveRule = 50
startFen = rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p/P5P4P/6F5/1PPPPP1PPPP1/RNEBMK1WBENR w - - 0 1

[makruk:chess]
bishop = -
queen = -
silver = s
fers = m
promotionRegionWhite = *6 *7 *8
promotionRegionBlack = *1 *2 *3
promotionPieceTypes = m
doubleStep = false
castling = false
nMoveRule = 0
countingRule = makruk
startFen = rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1

[amazon:chess]
queen = -
amazon = a
promotionPieceTypes = nbra
startFen = rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1

[knightmate:chess]
knight = -
commoner = m
king = k:N
promotionPieceTypes = mbrq
startFen = rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1

[nightrider:chess]
knight = -
customPiece1 = n:NN
promotionPieceTypes = nbrq

[grasshopper:chess]
customPiece1 = g:gQ
promotionPieceTypes = nbrqg
doubleStep = false
startFen = rnbqkbnr/gggggggg/pppppppp/8/8/PPPPPPPP/GGGGGGGG/RNBQKBNR w KQkq - 0 1

[berolina:chess]
pawn = -
customPiece1 = p:mfFcfeWimfnA
pawnTypes = p

[los-alamos:chess]
maxFile = f
maxRank = 6
bishop = -
promotionRegionWhite = *6
promotionPieceTypes = nrq
doubleStep = false
castling = false
startFen = rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1

[ultima]
king = k
customPiece1 = p:mR
customPiece2 = w:mQ
customPiece3 = l:mQ
customPiece4 = c:mQ
customPiece5 = x:mQ
customPiece6 = i:mQ
captureByCustody = p
captureByWithdrawal = w
captureByLeap = l
captureByCoordination = c
captureByImitation = x
immobilizers = i
immobilizedSuicide = true
castling = false
stalemateValue = loss
startFen = clxwkxli/pppppppp/8/8/8/8/PPPPPPPP/ILXKWXLC w - - 0 1
)";

}  // namespace movetext::games::fairy
