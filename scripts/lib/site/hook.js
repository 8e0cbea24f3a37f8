// Trunk's hook. A debug build is left alone: the policy would stop its live reload, and the worker serve an old page.
import { seal } from "./release.js";

if (process.env.TRUNK_PROFILE === "release") seal(process.env.TRUNK_STAGING_DIR ?? "dist", process.env.SITE_URL);
