import { conditionItems } from "./shared/conditions";

export default conditionItems("en");
