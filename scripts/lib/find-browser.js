// Prints the path of the Chromium that the tests would use, or fails if there is none.
import { findBrowser } from "./browser.js";

const path = findBrowser();
if (path) console.log(path);
else process.exitCode = 1;
