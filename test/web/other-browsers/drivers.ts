import { Builder } from "selenium-webdriver";
import { Options } from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/** Starts a WebDriver program from the PATH, and a browser through it. */
async function start(program, capabilities) {
  const port = await findFreePort();
  const service = new DriverService(program, { port, args: [`--port=${port}`], loopback: true });
  const url = await service.start();
  try {
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    return { driver, stop: () => driver.quit().finally(() => service.kill()) };
  } catch (error) {
    await service.kill();
    throw error;
  }
}

export const BROWSERS = {
  Firefox: () => start("geckodriver", new Options().addArguments("-headless")),
  // WebKitGTK has no headless mode, so it needs a display.
  WebKit: () => start("WebKitWebDriver", { browserName: "MiniBrowser" }),
};
