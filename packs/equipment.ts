import { sampleItems } from "./shared/samples";

export default sampleItems("en");
