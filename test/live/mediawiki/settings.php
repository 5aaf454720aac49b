<?php
// One wiki for each language, in the folder that WIKI_FOLDER names. It calls no other host.
$language = getenv('WIKI_LANGUAGE');
$wgServer = 'http://127.0.0.1';
$wgSitename = 'Wikipedia';
$wgLanguageCode = $language;
$wgDBtype = 'sqlite';
$wgDBname = $language;
$wgSQLiteDataDir = getenv('WIKI_FOLDER');
$wgCacheDirectory = "$wgSQLiteDataDir/cache";
$wgLocalisationCacheConf['store'] = 'array';
$wgMainCacheType = $wgParserCacheType = $wgMessageCacheType = CACHE_NONE;
$wgUseDatabaseMessages = false;
$wgSecretKey = 'only for tests';
$wgJobRunRate = 0;
$wgDisableSearchUpdate = true;
$wgPingback = false;
$wgUseInstantCommons = false;
$wgExtraNamespaces[100] = 'Portal';

// Every language's code is a prefix, as on Wikipedia.
$wgHooks['InterwikiLoadPrefix'][] = function ($prefix, &$data) {
  $names = MediaWiki\MediaWikiServices::getInstance()->getLanguageNameUtils()->getLanguageNames();
  if (!isset($names[$prefix])) return true;
  $data = ['iw_url' => "https://$prefix.wikipedia.org/wiki/$1", 'iw_local' => 1];
  return false;
};

// On Wikipedia, extensions that Debian lacks set these page properties.
$wgHooks['ParserFirstCallInit'][] = function ($parser) {
  $parser->setHook('property', function ($value, $attributes, $parser) {
    $parser->getOutput()->setPageProperty($attributes['name'], $value);
    return '';
  });
};
