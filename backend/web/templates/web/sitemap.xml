<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for site in sites %}<url><loc>{{ site.url }}</loc></url><url><loc>{{ site.url }}articles/</loc></url>
{% endfor %}{% for article in articles %}<url><loc>{{ article.url }}</loc><lastmod>{{ article.updated_at|date:"Y-m-d" }}</lastmod></url>
{% endfor %}</urlset>
