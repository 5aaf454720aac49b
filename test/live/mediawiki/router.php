<?php
// Serves /ANYTHING/LANGUAGE/api.php from that language's wiki.
$language = basename(dirname(parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH)));
putenv("WIKI_LANGUAGE=$language");
file_put_contents(getenv('WIKI_FOLDER') . '/requests', "$language\n", FILE_APPEND);
define('MW_CONFIG_FILE', __DIR__ . '/settings.php');
chdir('/usr/share/mediawiki');
require 'api.php';
