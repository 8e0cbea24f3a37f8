// Every screen, at the sizes and in the themes that the quick run leaves out.
import { DESKTOP, PHONE } from "../support.js";
import { testAxe, testSize } from "../tour.js";

["1440x900", "1024x768", "768x1024", "844x390", "360x640", "640x360"].forEach(testSize);
for (const device of [DESKTOP, PHONE]) testAxe(device, "dark");
