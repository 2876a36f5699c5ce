import { sampleActors } from "./shared/samples";

export default sampleActors("cn", "character");
