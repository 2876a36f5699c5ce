/**
 * The traditional forms of the characters in the reader's own words. No other character needs to be converted, so a
 * new word with a new character needs its pair here.
 */
const TRADITIONAL = [
  "與專業兩嚴喪個箇臨為爲瞭於跤褻們價會傳傷體彿妳剋尅関關俱獸內沖衝決凍準減",
  "齣擊則別彆劑劍劇動區醫昇陞單捲厭雙發髮疊隻後嚇週廻迴圍圓聖場堅墜處復複夠",
  "奮學實寬對導將屬帶並併開彈強噹當徑禦誌唸態噁惡驚懼癒憤懾戰搧護擁擇揮擲敵",
  "數闘鬥鬪鬭無時暈闇術條來闆搆構菓槍鎗標樣檢慾殘氣溝沒瀆遊潛靈砲礮點燒熱燄",
  "狀環電療痺盜眞著硏礎礙離祕積稱竊類糾級純縱綫線終結給續縛纏聾脅勝腦緻藝範",
  "葯藥獲穫虛蝕錶裝見視觸識詞該說説請調敗質費輪軸邊達過運還這進遠選痠裏裡鑑",
  "鑒針鈍鍾鐘銃銀鏈錮錘鎚錐鍵鏢鐮長閃間階際隨隱難韌額風飛飾馴駛駕騎鳴蔴齒",
].join("");

/** Each is in the place of its traditional form. */
const SIMPLIFIED = [
  "与专业两严丧个个临为为了于交亵们价会传伤体佛你克克关关具兽内冲冲决冻准减",
  "出击则别别剂剑剧动区医升升单卷厌双发发叠只后吓周回回围圆圣场坚坠处复复够",
  "奋学实宽对导将属带并并开弹强当当径御志念态恶恶惊惧愈愤慑战扇护拥择挥掷敌",
  "数斗斗斗斗无时晕暗术条来板构构果枪枪标样检欲残气沟没渎游潜灵炮炮点烧热焰",
  "状环电疗痹盗真着研础碍离秘积称窃类纠级纯纵线线终结给续缚缠聋胁胜脑致艺范",
  "药药获获虚蚀表装见视触识词该说说请调败质费轮轴边达过运还这进远选酸里里鉴",
  "鉴针钝钟钟铳银链锢锤锤锥键镖镰长闪间阶际随隐难韧额风飞饰驯驶驾骑鸣麻齿",
].join("");

export function simplify(character: string): string {
  return SIMPLIFIED[TRADITIONAL.indexOf(character)] ?? character;
}
