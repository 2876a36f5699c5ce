import { macros } from "./shared/macros";

export default macros("en");
