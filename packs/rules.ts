import { journals } from "./shared/journals";

export default journals("en");
