#include "games/fairy/definition/built_in.hpp"

namespace movetext::games::fairy {

const std::string_view other_parents_ini = R"(
[normal:chess]

[chess960:chess]
chess960 = true

[fischerandom:chess960]

[crazyhouse:chess]
pieceDrops = true
capturesToHand = true
nMoveRule = 0

[atomic:chess]
blastOnCapture = true

[antichess:chess]
commoner = k
castlingKingPiece = k
promotionPieceTypes = nbrqk
castling = false
mustCapture = true
stalemateValue = win
extinctionValue = win
extinctionPieceTypes = *
startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1

[giveaway:antichess]
castling = true
startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1

[three-check:chess]
checkCounting = true
startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1

[3check:three-check]

[king-of-the-hill:chess]
flagPiece = k
flagRegion = d4 e4 d5 e5

[racing-kings:chess]
pawn = -
castling = false
checking = false
flagPiece = k
flagRegion = *8
flagMove = true
startFen = 8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1

[horde:chess]
doubleStepRegionWhite = *1 *2
enPassantRegion = *3 *6
extinctionValue = loss
extinctionPieceTypes = *
startFen = rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1

[xiangqi]
maxFile = i
maxRank = 10
king = k:W
rook = r
horse = n
elephant = b
fers = a
cannon = c
soldier = p
mobilityRegionWhiteKing = d1 e1 f1 d2 e2 f2 d3 e3 f3
mobilityRegionBlackKing = d8 e8 f8 d9 e9 f9 d10 e10 f10
mobilityRegionWhiteFers = d1 e1 f1 d2 e2 f2 d3 e3 f3
mobilityRegionBlackFers = d8 e8 f8 d9 e9 f9 d10 e10 f10
mobilityRegionWhiteElephant = *1 *2 *3 *4 *5
mobilityRegionBlackElephant = *6 *7 *8 *9 *10
pieceSynonyms = n:h b:e
soldierPromotionRank = 6
promotionPieceTypes = -
doubleStep = false
flyingGeneral = true
castling = false
stalemateValue = loss
startFen = rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1

[nocastle:chess]
castling = false
startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1

[fairy:chess]
silver = s
fers = f

[5check:three-check]
startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 5+5 0 1

[suicide:antichess]
stalematePieceCount = true

[codrus:giveaway]
promotionPieceTypes = nbrq
extinctionPieceTypes = k

[losers:chess]
mustCapture = true
checkmateValue = win
stalemateValue = win
extinctionValue = win
extinctionPieceTypes = *
extinctionPieceCount = 1

[extinction:chess]
commoner = k
castlingKingPiece = k
promotionPieceTypes = nbrqk
extinctionValue = loss
extinctionPieceTypes = pnbrqk

[kinglet:extinction]
promotionPieceTypes = k
extinctionPieceTypes = p

[threekings:chess]
commoner = k
castlingKingPiece = k
extinctionValue = loss
extinctionPieceTypes = k
extinctionPieceCount = 2
startFen = knbqkbnk/pppppppp/8/8/8/8/PPPPPPPP/KNBQKBNK w - - 0 1

[nocheckatomic:chess]
commoner = k
castlingKingPiece = k
blastOnCapture = true
extinctionValue = loss
extinctionPieceTypes = k

[loop:crazyhouse]
dropLoop = true

[chessgi:loop]
firstRankPawnDrops = true

[pocketknight:chess]
pieceDrops = true
startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQkq - 0 1

[hoppelpoppel:chess]
knibis = n
biskni = b
promotionPieceTypes = nbrq

[newzealand:chess]
kniroo = n
rookni = r
castlingRookPieces = r
promotionPieceTypes = nbrq

[almost:chess]
queen = -
chancellor = c
promotionPieceTypes = nbrc
startFen = rnbckbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1

[gardner:chess]
maxFile = e
maxRank = 5
promotionRegionWhite = *5
doubleStep = false
castling = false
startFen = rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1

[ai-wok:makruk]
fers = -
aiwok = a
promotionPieceTypes = a
startFen = rnsaksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKASNR w - - 0 1

[asean:chess]
silver = b
fers = q
promotionPieceTypes = nbrq
doubleStep = false
castling = false
countingRule = asean
startFen = rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBQKBNR w - - 0 1

[capahouse:capablanca]
pieceDrops = true
capturesToHand = true

[caparandom:capablanca]
chess960 = true

[embassy:capablanca]
castlingKingsideFile = h
castlingQueensideFile = b
startFen = rnbqkcabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQKCABNR w KQkq - 0 1

[janus:chess]
maxFile = j
archbishop = j
promotionPieceTypes = nbrqj
castlingKingsideFile = i
castlingQueensideFile = b
startFen = rjnbkqbnjr/pppppppppp/10/10/10/10/PPPPPPPPPP/RJNBKQBNJR w KQkq - 0 1

[centaur:chess]
maxFile = j
centaur = c
promotionPieceTypes = nbrqc
castlingKingsideFile = i
startFen = rcnbqkbncr/pppppppppp/10/10/10/10/PPPPPPPPPP/RCNBQKBNCR w KQkq - 0 1

[modern:chess]
maxFile = i
maxRank = 9
archbishop = m
promotionRegionWhite = *9
promotionPieceTypes = nbrqm
doubleStepRegionBlack = *8
startFen = rnbqkmbnr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBMKQBNR w KQkq - 0 1

[chancellor:modern]
archbishop = -
chancellor = c
promotionPieceTypes = nbrqc
startFen = rnbqkcnbr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBQKCNBR w KQkq - 0 1

[shako:chess]
maxFile = j
maxRank = 10
cannon = c
fersAlfil = e
promotionRegionWhite = *10
promotionPieceTypes = nbrqce
doubleStepRegionWhite = *3
doubleStepRegionBlack = *8
castlingRank = 2
castlingKingsideFile = h
castlingQueensideFile = d
startFen = c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq - 0 1

[breakthrough]
breakthrough = p
doubleStep = false
castling = false
stalemateValue = loss
flagPiece = p
flagRegionWhite = *8
flagRegionBlack = *1
startFen = pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w 0 1

[clobber]
maxFile = e
maxRank = 6
clobber = p
doubleStep = false
castling = false
stalemateValue = loss
startFen = PpPpP/pPpPp/PpPpP/pPpPp/PpPpP/pPpPp w 0 1

[jesonmor]
maxFile = i
maxRank = 9
knight = n
doubleStep = false
castling = false
stalemateValue = loss
flagPiece = n
flagRegion = e5
flagMove = true
startFen = nnnnnnnnn/9/9/9/9/9/9/9/NNNNNNNNN w - - 0 1

[minixiangqi:xiangqi]
maxFile = g
maxRank = 7
elephant = -
fers = -
mobilityRegionWhiteKing = c1 d1 e1 c2 d2 e2 c3 d3 e3
mobilityRegionBlackKing = c5 d5 e5 c6 d6 e6 c7 d7 e7
soldierPromotionRank = 1
startFen = rcnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR w - - 0 1

[manchu:xiangqi]
banner = m
startFen = rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/M1BAKAB2 w - - 0 1

[minishogi]
maxFile = e
maxRank = 5
king = k
shogiPawn = p
silver = s
gold = g
bishop = b
rook = r
dragonHorse = h
bers = d
promotedPieceType = p:g s:g b:h r:d
promotionRegionWhite = *5
promotionPieceTypes = -
pieceDrops = true
capturesToHand = true
dropNoDoubled = p
shogiPawnDropMateIllegal = true
immobilityIllegal = true
doubleStep = false
castling = false
stalemateValue = loss
nMoveRule = 0
nFoldRule = 4
nFoldValue = loss
startFen = rbsgk/4p/5/P4/KGSBR[] w 0 1

[gorogoro:minishogi]
maxRank = 6
promotionRank = 5
nFoldValue = draw
startFen = sgkgs/5/1ppp1/1PPP1/5/SGKGS[] w 0 1

[judkins:gorogoro]
maxFile = f
shogiKnight = n
promotedPieceType = n:g
startFen = rbnsgk/5p/6/6/P5/KGSNBR[] w 0 1

[shogi:judkins]
maxFile = i
maxRank = 9
lance = l
promotedPieceType = l:g
promotionRank = 7
startFen = lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w 0 1
)";

}  // namespace movetext::games::fairy
