// Every screen, at the sizes and in the themes that the quick run leaves out.
import { DESKTOP, SMALLEST } from "../support.js";
import { testAxe, testSize } from "../tour.js";

const LEAST_NAMES = { "390x664": 9, "412x780": 9, "844x340": 8, "1024x700": 10, "1366x657": 10, "1440x900": 10 };
for (const [size, least] of Object.entries({ ...LEAST_NAMES, "768x1024": 10, "360x640": 8, "640x360": 8 }))
  testSize(size, least);
for (const device of [DESKTOP, SMALLEST]) testAxe(device, "dark");
testAxe(SMALLEST, "light");
