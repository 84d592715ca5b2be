// The tests run in one process, so that they share one browser.
import "./board.js";
import "./moves.js";
import "./list.js";
import "./address.js";
import "./layout.js";
import "./handout.js";
import "./firefox.js";
