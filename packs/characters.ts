import { sampleActors } from "./shared/samples";

export default sampleActors("en", "character");
