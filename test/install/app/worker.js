import { makeAndVerify } from "./make.js";

makeAndVerify().then(postMessage, (error) => postMessage(String(error)));
