import { sampleScenes } from "./shared/scenes";

export default sampleScenes("en");
