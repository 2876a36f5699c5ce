/**
 * The traditional forms of the characters in the reader's own words. No other character needs to be converted, so a
 * new word with a new character needs its pair here.
 */
const TRADITIONAL = [
  "與專業兩嚴喪個箇臨為爲瞭於跤褻們價會傳傷體彿妳剋尅関關俱獸內軍沖衝決凍準",
  "減齣擊則別彆劑劍劇動區醫昇陞單捲厭雙發髮疊隻後嚇週廻迴圍圓聖場堅墜處復複",
  "夠奮學實寬對導將屬帶並併開彈強噹當徑禦誌唸態噁惡驚懼癒憤懾戰搧護擁擇揮擲",
  "敵數闘鬥鬪鬭無時暈闇術條來闆搆構菓槍鎗標樣檢慾殘氣沈溝沒瀆遊潛靈砲礮點燒",
  "熱燄狀環電療痺盜眞著硏礎礙離祕積稱竊類糾級純縱綫線終結給續縛纏聾脅勝腦緻",
  "藝範葯藥獲穫虛蝕錶裝見視觸識詞該說説請調敗質費輪軸邊達過運還這進遠選痠裏",
  "裡鑑鑒針鈍鍾鐘銃銀鏈錮錘鎚錐鍵鏢鐮長閃間隊階際隨隱難韌額風飛飾馴駛駕騎鳴",
  "蔴齒僅換種許變轉",
].join("");

/** Each is in the place of its traditional form. */
const SIMPLIFIED = [
  "与专业两严丧个个临为为了于交亵们价会传伤体佛你克克关关具兽内军冲冲决冻准",
  "减出击则别别剂剑剧动区医升升单卷厌双发发叠只后吓周回回围圆圣场坚坠处复复",
  "够奋学实宽对导将属带并并开弹强当当径御志念态恶恶惊惧愈愤慑战扇护拥择挥掷",
  "敌数斗斗斗斗无时晕暗术条来板构构果枪枪标样检欲残气沉沟没渎游潜灵炮炮点烧",
  "热焰状环电疗痹盗真着研础碍离秘积称窃类纠级纯纵线线终结给续缚缠聋胁胜脑致",
  "艺范药药获获虚蚀表装见视触识词该说说请调败质费轮轴边达过运还这进远选酸里",
  "里鉴鉴针钝钟钟铳银链锢锤锤锥键镖镰长闪间队阶际随隐难韧额风飞饰驯驶驾骑鸣",
  "麻齿仅换种许变转",
].join("");

export function simplify(character: string): string {
  return SIMPLIFIED[TRADITIONAL.indexOf(character)] ?? character;
}
