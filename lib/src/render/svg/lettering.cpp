#include "render/svg/lettering.hpp"

namespace movetext::render {
namespace {

constexpr std::string_view capital_strokes[] = {
    "M14 95 50 5l36 90M27 66h46",
    "M22 48h30c32 0 32-43 0-43H22v90h32c36 0 36-47 0-47",
    "M82 18C56-8 16 6 16 50s40 58 66 32",
    "M20 5v90h22c56 0 56-90 0-90z",
    "M78 5H24v90h54M24 49h48",
    "M78 5H26v90m0-46h46",
    "M80 16C54-6 14 6 14 50s40 54 70 36V54H56",
    "M18 5v90M82 5v90M18 49h64",
    "M50 5v90M30 5h40M30 95h40",
    "M70 5v62c0 34-40 34-48 12",
    "M22 5v90M80 5 22 58m20-16 40 53",
    "M26 5v90h54",
    "M10 95V5l40 64L90 5v90",
    "M18 95V5l64 90V5",
    "M50 5C0 5 0 95 50 95S100 5 50 5z",
    "M24 95V5h28c38 0 38 52 0 52H24",
    "M50 5C0 5 0 95 50 95S100 5 50 5zm8 63 30 32",
    "M22 95V5h28c36 0 36 48 0 48H22m28 0 32 42",
    "M78 14C46-6 8 14 26 38c12 14 40 10 51 26 16 28-28 42-57 20",
    "M14 5h72M50 5v90",
    "M18 5v56c0 46 64 46 64 0V5",
    "m14 5 36 90L86 5",
    "m4 5 22 90 24-70 24 70L96 5",
    "m18 5 64 90M82 5 18 95",
    "m16 5 34 48L84 5M50 53v42",
    "M20 5h60L20 95h62",
};

/// A character is often two parts, side by side.
struct CharacterStrokes {
    std::string_view character;
    std::string_view left;
    std::string_view right;
};

constexpr std::string_view person_radical = "M26 4Q18 30 2 48M16 33V97";
constexpr std::string_view wrap_radical =
    "M60 3Q55 18 46 29M56 17H94Q94 54 90 62Q88 67 82 67M54 36H75V56H54M54 36V84Q54 94 64 94H88Q96 94 97 82";

constexpr CharacterStrokes xiangqi_strokes[] = {
    {"帥", "M24 3 18 17M9 18V92M9 18H37V44H9M9 60H38V86H9", "M54 76V26H94V68Q94 76 86 75M74 3V98"},
    {"將", "M9 10V40H29M29 3V98M2 59H29M13 59Q14 80 4 92",
     "M62 2Q55 16 43 24M58 12H92Q78 42 45 51M52 29 58 35M66 24 71 30M42 63H98M81 50V88Q81 97 68 95M53 74 61 84"},
    {"仕", person_radical, "M34 42H98M66 8V88M40 88H92"},
    {"士", "M6 40H94M50 6V88M20 88H80", ""},
    {"相", "M3 29H43M23 4V97M23 32Q16 56 3 72M26 45 40 60", "M55 95V11H93V95M55 36H93M55 61H93M55 86H93"},
    {"象", "M38 1Q28 15 9 25M34 9H66L57 23M20 25H83V43H20ZM52 25Q50 48 8 58M42 50Q62 66 56 90Q54 99 42 97",
     "M47 59Q30 70 10 74M54 71Q34 86 6 92M87 54 69 66M61 50Q69 78 96 90"},
    {"傌", person_radical,
     "M93 7H43V59H96Q96 88 92 94Q89 98 82 97M43 24H90M43 41H90M68 7V59M37 74 32 92M51 75V90M64 74 66 87M77 72 80 81"},
    {"馬", "M85 7H22V59H90Q90 88 85 94Q81 98 71 96M22 24H81M22 41H81M53 7V59",
     "M16 74 8 92M32 75 34 90M48 74 52 87M65 72 70 82"},
    {"俥", person_radical, "M36 15H96M42 32H90V66H42ZM42 49H90M33 82H99M66 1V99"},
    {"車", "M11 15H89M21 32H79V66H21ZM21 49H79M5 82H95M50 1V99", ""},
    {"炮", "M21 5V48Q21 78 3 95M7 28 4 50M38 27 32 41M22 63 37 81", wrap_radical},
    {"砲", "M2 14H40M21 14Q17 44 1 62M14 90V48H36V82H14", wrap_radical},
    {"兵", "M76 5Q52 14 27 15V66M27 37H86M65 37V66M3 66H97", "M38 78Q26 91 10 97M62 78Q78 87 89 97"},
    {"卒", "M48 1 52 14M9 17H91M32 26Q26 46 11 57M29 38 43 51M69 26Q64 44 54 53M67 38 89 56", "M3 72H97M50 60V99"},
};

}  // namespace

std::string strokes_of(std::string_view character) {
    if (character.size() == 1 && character[0] >= 'A' && character[0] <= 'Z') {
        return std::string{capital_strokes[character[0] - 'A']};
    }
    for (const CharacterStrokes& strokes : xiangqi_strokes) {
        if (strokes.character == character) return std::string{strokes.left}.append(strokes.right);
    }
    return "";
}

}  // namespace movetext::render
