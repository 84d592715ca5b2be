// The tests run in one process, so that they share one browser.
import "./board.js";
import "./moves.js";
import "./review.js";
import "./list.js";
import "./address.js";
import "./layout.js";
import "./served.js";
import "./handout.js";
import "./firefox.js";
