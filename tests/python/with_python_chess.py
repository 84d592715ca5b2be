"""The module against python-chess, on seeded random games. `./run arrow` runs this."""

import random

import chess
import chess.pgn
import chess.polyglot

import movetext
from tools import ToolTest


def random_game(chance):
    board = chess.Board()
    while not board.is_game_over() and board.ply() < 150:
        board.push(chance.choice(list(board.legal_moves)))
    return chess.pgn.Game.from_board(board)


class Peer(ToolTest):
    def test_every_move_and_position_agrees(self):
        chance = random.Random(17)
        for theirs in (random_game(chance) for _ in range(40)):
            [ours] = movetext.parse(str(theirs))
            board = chess.Board()
            for move, their_move in zip(ours.moves, theirs.mainline_moves(), strict=True):
                self.assertEqual((move.san, move.uci, move.capture, move.castling),
                                 (board.san(their_move), their_move.uci(), board.is_capture(their_move),
                                  board.is_castling(their_move)))
                board.push(their_move)
                position = move.position
                self.assertEqual((move.fen, move.check, int(position.key, 16)),
                                 (board.fen(), board.is_check(), chess.polyglot.zobrist_hash(board)))
                men = {chess.square_name(at): str(man) for at, man in board.piece_map().items()}
                self.assertEqual(position.men, men)
                self.assertCountEqual(position.legal_moves("uci"), [legal.uci() for legal in board.legal_moves])
