// Runs before each file of browser tests.
import { afterAll, beforeAll } from "vitest";
import { closeBrowser, launchBrowser } from "./browser.ts";

beforeAll(launchBrowser);
afterAll(closeBrowser);
