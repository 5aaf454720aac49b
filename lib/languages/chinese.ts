import type { Language } from "./language.ts";

export const chinese: Language = {
  kindWords: /(?:足球俱[乐樂]部|足球[会會]|[车車][队隊]|汽[车車]|公司|集[团團]|大[学學]|群?[岛島]|[州省市县縣区區郡])$/,
  lacksCapitals: true,
  interlanguageTemplate: "{{tsl|$wiki|$page|$red|$label}}",
  borrowsNamesFrom: "en",

  honorifics: "先生 女士 夫人 小姐 博士 教授 爵士",
  offices: "总统 总理 首相 政府 主席 部长 大臣 议员 参议员 众议员 议长 州长 市长 法官 教练 国王 女王",
  qualifiers: "东 西 南 北",
  titleMarks: "《》",
  looseCharacters: `的了着过在是和与及或跟同对向从到往至于以为被把将让使给由自比如像用靠经按据因而但且则就才也还又再都均只仅已曾正
    会能可要想应该须不没未无非很最更太较这那此其该各每某本全整我你他她它们谁个位名家座种些项场次条件年月日号时前后上下中内外里间
    东西南北人队军方州省市县区镇村岛港站语籍式裔产等之所有说称道讲问看见来去回赴访驻离进出做当成得获胜负战打赢输买卖吃喝加含需
    受遭令叫指即并却便仍若虽连除沿距近约达超共新老旧大小多少好一二两三四五六七八九十百千万亿第吗呢吧啊地者`,
  referenceHeadings: "[参參]考(?:文[献獻]|[资資]料|[书書]目|链接|連結)?",

  dateTitles: [String.raw`(?:[紀公西]元前|前)?\d+(?:年代?|世[紀纪]|千年[紀纪])`, String.raw`\d+月(?: ?\d+日)?`],
  listTitles: /.(?:列表|一[览覽]表?)(?: \(.*\))?$/,
  disambiguationQualifier: "消歧[义義]",
  upkeepCategories: /[条條]目|[页頁]面|小作品|模板|[维維]基|消歧[义義]|重定向|[隐隱]藏分[类類]|追[踪蹤]分[类類]/,
  hasTwoScripts: true,
  lacksLinkTrails: true,

  // The package finds its WebAssembly beside its own code, so a bundle must leave it external.
  async loadAnalyser() {
    const jieba = await import("jieba-wasm");
    return (text) => jieba.tag(text, true).map(({ word, tag }) => ({ word, tag: tag === "x" ? undefined : tag }));
  },
};
