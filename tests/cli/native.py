"""Makes small files in the formats of other programs, for the tests and as seeds for the fuzzer."""

import struct

XIANGQI_START = "00 10 20 30 40 50 60 70 80 12 72 03 23 43 63 83 09 19 29 39 49 59 69 79 89 17 77 06 26 46 66 86"
CHESSBASE_TABLE = bytes.fromhex(
    "a29543f5c13d4a6c5383cc7cffae68add1928b8d35815e74268eabcafd9af3a0"
    "a515fcb11eed30ea22eba7cd4e6f2e243294418c6e588250bb028ad8fa60de52"
    "ba46ac299dd7df08210166a3f11927b591d5420eb44cd9185fbc25a69604566a"
    "aa331c2b73f0dda437d3c510bf5a2334755bb855d26b093a5712b37748859b0f"
    "9ec7c8a17f7ac0bd316df63ec31171ce7ddaa85490971f444016c9e32ccb84ec"
    "9f3f5ce6760b3c20b73600dce7f94ff7af0607e01a0aa94b0cd66387891d131b"
    "e4700547677b2feee2e8980defcfc4f4fbb0179964f2d42a034d78c6fe658688"
    "79453be5498f2db9be629314e9d0389cb2c2595db67251f8287e6139e1db6980")

# A stored tree of xiangqi: each record's move, whether a next move and an alternative follow, and its comment.
# It is {开局} 1. h2e2 h9g7 {屏风马} (1... h7e7 2. h0g2) 2. h0g2.
TREE = [("a0a0", True, False, "开局"), ("h2e2", True, False, ""), ("h9g7", True, True, "屏风马"),
        ("h0g2", False, False, ""), ("h7e7", True, False, ""), ("h0g2", False, False, "")]

GGF = ("(;GM[Othello]PC[Here]DT[86400]PB[ann]PW[bob]RB[1720.6]TY[8]RE[+6.000]BO[8 " + "-" * 27 + "O*------*O"
       + "-" * 27 + " *]B[F5/-1.50/2.5]W[d6]B[c3//1];)")

DHTMLXQ = """[DhtmlXQ]
[DhtmlXQ_title]\\u4e2d炮[/DhtmlXQ_title][DhtmlXQ_red]队 甲[/DhtmlXQ_red][DhtmlXQ_redname]甲[/DhtmlXQ_name]
[DhtmlXQ_result]红先负[/DhtmlXQ_result][DhtmlXQ_move_0_2_1]72427967[/DhtmlXQ_move_0_2_1]
[DhtmlXQ_movelist][/DhtmlXQ_movelist][DhtmlXQ_movelist]774770627967[/DhtmlXQ_movelist]
[DhtmlXQ_comment0]开局[/DhtmlXQ_comment0][DhtmlXQ_comment2]屏风马[/DhtmlXQ_comment2]
[/DhtmlXQ]
"""


def laid_out(size, fields):
    data = bytearray(size)
    for offset, value in fields.items():
        data[offset:offset + len(value)] = value
    return bytes(data)


def points(move):
    return [(ord(move[at]) - ord("a"), int(move[at + 1])) for at in (0, 2)]


def wthor(*games):
    """Each game is its squares; player 1 has Black against player 0, and scores 34 where best play gives 31."""
    data = struct.pack("<4BIHH4B", 20, 1, 2, 3, len(games), 0, 1999, 8, 0, 22, 0)
    for game in games:
        moves = bytes(10 * int(square[1]) + ord(square[0]) - ord("a") + 1 for square in game.split())
        data += struct.pack("<3H2B60s", 0, 1, 0, 34, 31, moves)
    return data


def wthor_names(width, *names):
    header = struct.pack("<4BIH6x", 20, 1, 2, 3, 0, len(names))
    return header + b"".join(name.encode("latin-1").ljust(width, b"\0") for name in names)


def xqf(tree=TREE, version=18, title="中炮".encode("gbk")):
    scrambled = version > 10
    keys = bytes([0x5A, 0, 0, 0, 0, 1, 2, 3, 4, 100, 50, 60, 46]) if scrambled else bytes(13)
    h = b"XQ" + bytes([version]) + keys
    p = (54 * h[13] ** 2 + 221) * h[13] % 256
    f = (54 * h[14] ** 2 + 221) * p % 256
    t = (54 * h[15] ** 2 + 221) * f % 256
    men = [int(point) for point in XIANGQI_START.split()]
    men = bytes((men[(i + p + 1) % 32 if version >= 12 else i] + p) % 256 for i in range(32))
    body = b""
    for move, has_next, has_alternative, comment in tree:
        (a, b), (c, d) = points(move)
        words = comment.encode("gbk")
        body += bytes([(10 * a + b + 24 + f) % 256, (10 * c + d + 32 + t) % 256])
        if scrambled:
            body += bytes([0x80 * has_next + 0x40 * has_alternative + 0x20 * bool(words) + 5, 0])
            body += struct.pack("<I", len(words) + (256 * h[12] + h[13]) % 32000 + 767) + words if words else b""
        else:
            body += struct.pack("<BxI", 0xF0 * has_next + 0x0F * has_alternative, len(words)) + words
    mask = [s & (h[12 + i % 4] & h[3] | h[8 + i % 4]) for i, s in enumerate(b"[(C) Copyright Mr. Dong Shiwei.]")]
    header = laid_out(1024, {0: h, 16: men, 51: b"\2", 80: bytes([len(title)]) + title})
    return header + bytes((byte + mask[i % 32]) % 256 for i, byte in enumerate(body))


def cbr(tree=TREE, version=2):
    board = bytearray(90)
    for i, (letter, point) in enumerate(zip("RNBAKABNRCCPPPPP" * 2, XIANGQI_START.split())):
        board[9 * (9 - int(point[1])) + int(point[0])] = (16 if i < 16 else 32) + "RNBAKCP".index(letter) + 1
    title, result = (52, 1820) if version == 1 else (180, 2076)
    data = laid_out(result + 138, {0: b"CCBridge Record", 19: bytes([version]), title: "中炮".encode("utf-16-le"),
                                   result: b"\2", result + 44: board})
    for move, has_next, has_alternative, comment in tree:
        words = comment.encode("utf-16-le")
        data += bytes([(not has_next) + 2 * has_alternative + 4 * bool(words), 0])
        data += bytes(16 * file + 9 - rank if version == 1 else 9 * (9 - rank) + file for file, rank in points(move))
        data += struct.pack("<I", len(words)) + words if words else b""
    return data


def cbl(*records):
    blocks = b"".join(record + bytes(-len(record) % 4096) for record in records)
    slots = len(blocks) // 4096
    header = laid_out(66624, {0: b"CCBridgeLibrary", 60: struct.pack("<I", slots)})
    return header + (b"\7" + bytes(275)) * slots + blocks


def chessbase_moves(*values, position=b""):
    """A game in mode 0. A tuple is a move in two bytes."""
    data, count = position, 0
    for value in values:
        for part in (235, *value) if isinstance(value, tuple) else (value,):
            data += bytes([(CHESSBASE_TABLE.index(part) + count) % 256])
        count += value not in (236, 254, 255)
    return bytes([0x40 if position else 0]) + (len(data) + 4).to_bytes(3, "big") + data


def chessbase_position(men):
    """White is to move. `men` gives the letter on each occupied square."""
    bits = ""
    for square in (file + rank for file in "abcdefgh" for rank in "12345678"):
        man = men.get(square)
        bits += f"1{man.islower():d}{' kqnbrp'.index(man.lower()):03b}" if man else "0"
    return bytes([1, 0, 0, 0]) + int(bits.ljust(192, "0"), 2).to_bytes(24, "big")


def chessbase_notes(*entries):
    """Each entry is the number of a move in stored order (-1 for the start), a type and its data."""
    data = b"".join((place % 2**24).to_bytes(3, "big") + struct.pack(">BH", kind, len(words) + 6) + words
                    for place, kind, words in entries)
    return struct.pack(">10xI", len(data) + 14) + data


# 1. e4 e5 (1... c5 2. Nf3) (1... e6) 2. Bc4
OPENING = chessbase_moves(128, 254, 128, 92, 255, 254, 120, 105, 255, 127, 255)
NOTES = chessbase_notes((-1, 2, b"\0\0Caf\xe9"), (1, 2, b"\0\0\xa4f3 next\r\n\x9e"), (1, 3, b"\1\0\x0e"),
                        (3, 130, b"\0\0Or"), (2, 5, bytes([2, 34, 36])), (0, 9, b"training"))


def chessbase(*games):
    """The files by their endings. Each game is its flags, moves and annotations."""
    def names(size, *records):
        header = struct.pack("<7I", len(records), 0, 1234567890, size, 0, 0, 0)
        return header + b"".join(bytes(9) + laid_out(size, fields) for fields in records)

    def with_header(body):
        return struct.pack(">HI4x", 10, len(body) + 10) + body

    headers = laid_out(46, {0: b"\0\0\x2c\0\x2e\1", 6: struct.pack(">I", len(games) + 1)})
    cbg = cba = b""
    for flags, moves, notes in games:
        headers += laid_out(46, {0: struct.pack(">BII", flags, len(cbg) + 10, len(cba) + 10 if notes else 0), 14: b"\1",
                                 24: (2001 << 9 | 2 << 5).to_bytes(3, "big"), 27: b"\2", 29: b"\3\1",
                                 31: struct.pack(">3H", 2400, 0, 224 << 7)})
        cbg, cba = cbg + moves, cba + notes
    return {"cbh": headers, "cbg": with_header(cbg), "cba": with_header(cba),
            "cbp": names(58, {0: b"M\xfcller\0junk", 30: b"Ann"}, {0: b"Bob"}),
            "cbt": names(90, {0: b"Open", 40: b"Here"}), "cbc": names(53, {}),
            "cbs": names(59, {0: b"Matt-CD", 25: b"Club", 41: (1997 << 9 | 9 << 5 | 5).to_bytes(4, "little")})}
